# Log time against N: exponential growth is a straight line.
TITLE = 'How fast does the time grow with the board?'
x_label(kind) = 'board size N'
y_label(kind) = 'CPU time per solve (log scale)'
load 'panels.gp'
