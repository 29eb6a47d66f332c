# Time per unit of work: flat where the cost model holds.
TITLE = 'What does one cell or one search node cost?'
x_label(kind) = kind eq 'cell' ? 'board size N (log scale)' : 'board size N'
y_label(kind) = sprintf('ns per %s (log scale)', kind)
load 'panels.gp'
