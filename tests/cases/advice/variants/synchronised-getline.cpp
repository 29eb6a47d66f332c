// input: N; S[N]; N <= 1000000; S: letters a-z
#include <iostream>
#include <string>

int main() {
    std::string line;
    std::getline(std::cin, line);
    std::getline(std::cin, line); // trap: synchronised-cin
    std::cout << line.size() << '\n';
}
