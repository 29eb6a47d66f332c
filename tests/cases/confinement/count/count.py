open("seen", "x")
print("\n".join(str(i + 1) for i in range(int(input()))))
