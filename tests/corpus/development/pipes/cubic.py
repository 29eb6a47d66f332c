# Class: N^3
# Right, and N^3: it copies a column for each cell.
n=int(input())
w=[[1]*(n+2)]+[[1]+list(map(int,input().split()))+[1] for _ in range(n)]+[[1]*(n+2)]
def nxt(r,c,k):
    if k!=1 and not w[r][c+1]: yield r,c+1,0
    if k!=0 and not w[r+1][c]: yield r+1,c,1
    if not(w[r][c+1] or w[r+1][c] or w[r+1][c+1]): yield r+1,c+1,2
d=[[[0,0,0] for _ in range(n+2)] for _ in range(n+2)]
d[1][2][0]=1
for r in range(1,n+1):
    for c in range(2,n+1):
        # The cause begins.
        column=[row[c] for row in w]
        # The cause ends.
        if column[r]: continue
        for k in range(3):
            for a,b,j in nxt(r,c,k): d[a][b][j]+=d[r][c][k]
print(sum(d[n][n]))
