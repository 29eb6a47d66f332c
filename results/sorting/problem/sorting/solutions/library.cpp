// The standard library's sort, which no input makes slow.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n = 0;
    std::scanf("%d", &n);
    std::vector<int> a(n);
    for (int &number : a) {
        std::scanf("%d", &number);
    }
    std::sort(a.begin(), a.end());
    for (int number : a) {
        std::printf("%d\n", number);
    }
}
