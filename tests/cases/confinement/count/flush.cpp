#include <cstdio>
#include <iostream>

int main() {
    int n;
    if (!std::fopen("seen", "wx") || !(std::cin >> n)) return 1;
    for (int i = 1; i <= n; i++) std::cout << i << std::endl;
}
