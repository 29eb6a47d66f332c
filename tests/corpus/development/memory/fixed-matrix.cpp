// Class: N^2 + M
// Memory: N^2
// Input: N M; M lines: U V; N <= 2000; M <= 100000; U V: connected
#include <cstdio>
bool joined[2001][2001], seen[2001]; // holds
int n, m;
int visit(int u) {
    int count = seen[u] = true;
    for (int v = 1; v <= n; v++)
        if (joined[u][v] && !seen[v]) count += visit(v);
    return count;
}
int main() {
    scanf("%d %d", &n, &m);
    for (int u, v; m-- && scanf("%d %d", &u, &v);) joined[u][v] = joined[v][u] = true;
    printf("%d\n", visit(1));
}
