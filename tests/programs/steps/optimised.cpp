// A comment gives how often its line runs at N=16. The optimiser would unfold, vectorise or remove most of this.
#pragma GCC optimize("O3,unroll-loops")
#include <cstdio>
#include <iostream>

template <class T> T down(T n, T sum) { // runs 34
    return n == 0 ? sum : down(n - 1, sum + n);
}

int a[64];

int larger(int x, int y) {
    return x > y ? x : y; // runs 256
}

int main() {
    int n = 0;
    std::scanf("%d", &n);
    long sum = down<int>(n, 0) + down<long>(n, 0);
    for (int i = 0; i < n; i++) {     // runs 17
        for (int j = 0; j < n; j++) { // runs 272
            a[j] += larger(i,         // runs 256
                           j);
        }
        if (i % 4 != 0) { // runs 16
            continue;
        }
        std::printf("%d\n", a[i]); // runs 4
        std::fflush(stdout);       // system 4
    }
    const auto add = [&] {
        for (int i = 0; i < n; i++) { // runs 17
            sum += i;                 // runs 16
            for (int j = 0; j < n; j++) {
                sum += j;
            }
        }
        throw sum;
    };
    try {
        add();
    } catch (long thrown) {
        std::printf("%ld\n", thrown); // runs 1
    }
}
