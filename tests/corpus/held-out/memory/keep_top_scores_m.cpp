// Class: N log K
// Memory: K
// Input: N K; A[N]; N <= 1000000; K <= 100000; K <= N; A <= 10^9

// Print the K best of N scores in ascending order.
#include <cstdio>
#include <functional>
#include <queue>
#include <vector>
using namespace std;

priority_queue<long long, vector<long long>, greater<long long>> pq;

int main() {
	int N, K;
	scanf("%d %d", &N, &K);
	for (int i = 0; i < N; i++) {
		long long score;
		scanf("%lld", &score);
		// The cause begins.
		pq.push(score); // holds
		if ((int)pq.size() > K) pq.pop();
		// The cause ends.
	}
	while (!pq.empty()) {
		printf("%lld\n", pq.top());
		pq.pop();
	}
	return 0;
}
