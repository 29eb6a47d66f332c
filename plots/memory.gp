# Allocated memory of built-in solvers and resident memory of programs, in separate panels.
TITLE = 'How much memory does a solve take?'
x_label(kind) = 'board size N (log scale)'
y_label(kind) = kind eq 'resident' ? 'peak resident memory (log scale)' : 'peak allocated memory (log scale)'
load 'panels.gp'
