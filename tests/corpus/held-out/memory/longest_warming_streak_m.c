// Class: N
// Memory: 1
// Input: N; A[N]; N <= 1000000; -1000 <= A <= 1000

// Print the most consecutive days in which the temperature strictly rises.
#include <stdio.h>

int main() {
	int n, prev = 0, len = 0, best = 0;
	scanf("%d", &n);
	for (int i = 0; i < n; i++) {
		int x;
		scanf("%d", &x);
		if (i > 0 && x > prev) len++;
		else len = 1;
		if (len > best) best = len;
		prev = x;
	}
	printf("%d\n", best);
}
