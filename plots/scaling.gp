# Log time against log N: a power law is a straight line.
TITLE = 'Which solvers scale like N²?'
x_label(kind) = 'board size N (log scale)'
y_label(kind) = 'CPU time per solve (log scale)'
load 'panels.gp'
