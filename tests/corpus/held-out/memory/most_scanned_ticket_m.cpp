// Class: N log N
// Memory: N
// Input: N; N lines: X; N <= 200000; X <= 10^9

// Print the ticket number scanned most often, the smallest on a tie.
#include <iostream>
#include <map>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

int main(){
    cin.tie(0)->sync_with_stdio(0);
    int n; cin >> n;
    map<int,int> cnt;
    rep(i, n){
        int x; cin >> x;
        // The cause begins.
        cnt[x]++; // holds
        // The cause ends.
    }
    int ans = 0, best = 0;
    for(auto &p : cnt){
        if(p.second > best){
            best = p.second;
            ans = p.first;
        }
    }
    cout << ans << endl;
}
