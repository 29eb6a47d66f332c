// It appends each number to a linked list that has no tail pointer, then prints the list.
// Class: N^2
// Input: numbers 100000
#include <stdio.h>
#include <stdlib.h>

struct node {
    int value;
    struct node *next;
};

static struct node *append(struct node *head, int value) {
    struct node *fresh = malloc(sizeof *fresh);
    fresh->value = value;
    fresh->next = NULL;
    if (head == NULL)
        return fresh;
    struct node *last = head;
    // The cause begins.
    while (last->next != NULL)
        last = last->next;
    // The cause ends.
    last->next = fresh;
    return head;
}

int main(void) {
    int n, value;
    struct node *head = NULL;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &value);
        head = append(head, value);
    }
    for (struct node *p = head; p != NULL; p = p->next)
        printf("%d\n", p->value);
}
