import java.util.Arrays;
// The textbook breadth-first search. The nearest squares leave the queue first, so the first
// route to a square is a shortest one. Returns each square's moves, or -1 for no route.
static int[] queueMap(int rows, int columns, int kx, int ky,
        boolean[] blocked) {
    int[] dx = {2, 1, -1, -2, -2, -1, 1, 2}, dy = {1, 2, 2, 1, -1, -2, -2, -1};
    // The board is a flat array, row after row.
    int[] steps = new int[rows * columns], queue = new int[rows * columns];
    Arrays.fill(steps, -1);
    steps[kx * columns + ky] = 0;
    queue[0] = kx * columns + ky;
    for (int head = 0, tail = 1; head < tail; head++) {
        int at = queue[head], x = at / columns, y = at % columns;
        for (int move = 0; move < 8; move++) {
            int nx = x + dx[move], ny = y + dy[move], to = nx * columns + ny;
            if (nx < 0 || nx >= rows || ny < 0 || ny >= columns) continue;
            if (steps[to] >= 0 || blocked[to]) continue;
            steps[to] = steps[at] + 1;
            queue[tail++] = to;
        }
    }
    return steps;
}
