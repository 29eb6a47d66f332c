// Class: N
// Memory: K
// Input: N K; A[N]; N <= 1000000; K <= N; K <= 100000; A <= 10^9
#include <deque>
#include <iostream>
int main() {
    std::ios::sync_with_stdio(false);
    int n, k;
    std::cin >> n >> k;
    std::deque<long long> window;
    long long sum = 0, best = 0;
    for (long long x; std::cin >> x;) {
        window.push_back(x); // holds
        sum += x;
        if ((int)window.size() > k) sum -= window.front(), window.pop_front();
        best = std::max(best, sum);
    }
    std::cout << best << '\n';
}
