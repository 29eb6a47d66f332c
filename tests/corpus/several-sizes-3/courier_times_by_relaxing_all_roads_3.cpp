// Class: N M
// Input: N M; M lines: U V W; 2 <= N <= 50000; M <= 100000; W <= 1000; U V: graph
// Print the shortest time from depot 1 to each depot over two-way roads, or -1.
#include <iostream>
#include <vector>
using namespace std;

const long long INF = 1e18;
int from[100001], to[100001], len[100001];

int main() {
	int N, M;
	cin >> N >> M;
	for (int i = 0; i < M; i++) cin >> from[i] >> to[i] >> len[i];
	vector<long long> dist(N + 1, INF);
	dist[1] = 0;
	for (int pass = 1; pass < N; pass++) {
		// The cause begins.
		for (int e = 0; e < M; e++) {
			int u = from[e], v = to[e];
			if (dist[u] + len[e] < dist[v]) dist[v] = dist[u] + len[e];
			if (dist[v] + len[e] < dist[u]) dist[u] = dist[v] + len[e];
		}
		// The cause ends.
	}
	for (int i = 1; i <= N; i++) cout << (dist[i] == INF ? -1 : dist[i]) << "\n";
	return 0;
}
