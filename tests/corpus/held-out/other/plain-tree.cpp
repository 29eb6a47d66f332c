// Class: N^2
// Input: sorted 200000
// A search tree without balancing, which sorted input turns into a list.
#include <cstdio>

struct Node {
    int key;
    Node *children[2];
};

int main() {
    int n;
    scanf("%d", &n);
    Node *root = nullptr;
    long long depths = 0;
    for (int key; n-- > 0 && scanf("%d", &key) == 1;) {
        Node **place = &root;
        // The cause begins.
        for (; *place; depths++)
            place = &(*place)->children[key > (*place)->key];
        // The cause ends.
        *place = new Node{key, {}};
    }
    printf("%lld\n", depths);
}
