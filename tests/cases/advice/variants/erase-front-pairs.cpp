// input: N; N lines: A B; N <= 20000; A, B <= 10^6
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<pair<int, int>> jobs(n);
    for (auto &job : jobs) {
        cin >> job.first >> job.second;
    }
    long long total = 0;
    while (jobs.size() > 0) {
        total += jobs[0].first - jobs[0].second;
        jobs.erase(begin(jobs)); // trap: erase-front
    }
    cout << total << '\n';
}
