# input: N; S[N]; N <= 100000; S: letters a-z
input()
mirror = ""
for letter in input():
    mirror = letter + mirror  # trap: add-to-string
print(mirror)
