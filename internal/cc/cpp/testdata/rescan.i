self + 1; ping pong ping; pong ping pong;
scale(2 * (k + 1)) + scale(2 * (scale(2 * (row[0])))) % scale(2 * (0)) + same(1);
scale(2 * (2 + (3, 4) - 0, 1)) | scale(2 * (~ 5)) & scale(2 * (0, 1)) ^ apply(0, 1);
2 * 9 * more;
hold;
same ( 1); same (1); same (1);
same; same
(2);
int int int;
yes
