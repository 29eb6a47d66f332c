// Class: N M
// Memory: N M
// Input: N M; S[N]; T[M]; N, M <= 4000; S, T: letters a-g

// Two tunes are strings of notes. Print the length of the longest tune left in both after skipping notes.
#include <stdio.h>

#define MAX(a, b) ((a) > (b) ? (a) : (b))

char s[4005], t[4005];
int dp[4005][4005]; // holds

int main(void)
{
    int n, m, i, j;
    scanf("%d %d", &n, &m);
    scanf("%s", s + 1);
    scanf("%s", t + 1);
    for (i = 1; i <= n; i++) {
        // The cause begins.
        for (j = 1; j <= m; j++) {
            if (s[i] == t[j])
                dp[i][j] = dp[i - 1][j - 1] + 1;
            else
                dp[i][j] = MAX(dp[i - 1][j], dp[i][j - 1]);
        }
        // The cause ends.
    }
    printf("%d\n", dp[n][m]);
    return 0;
}
