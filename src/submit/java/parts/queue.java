import java.util.BitSet;
// The textbook breadth-first search. The nearest squares leave the queue first, so the first
// route to a square is a shortest one. Returns -1 if there is no route.
static int queueSteps(int rows, int columns, int kx, int ky, int tx, int ty,
        boolean[] blocked) {
    int[] dx = {2, 1, -1, -2, -2, -1, 1, 2}, dy = {1, 2, 2, 1, -1, -2, -2, -1};
    // The board is a flat array, row after row.
    BitSet visited = new BitSet(rows * columns);
    int[] queue = new int[rows * columns];
    int head = 0, tail = 0;
    visited.set(kx * columns + ky);
    queue[tail++] = kx * columns + ky;
    for (int steps = 0; head < tail; steps++) {
        // The queue now holds one level.
        for (int levelEnd = tail; head < levelEnd; head++) {
            int x = queue[head] / columns, y = queue[head] % columns;
            if (x == tx && y == ty) return steps;
            for (int move = 0; move < 8; move++) {
                int nx = x + dx[move], ny = y + dy[move], to = nx * columns + ny;
                if (nx < 0 || nx >= rows || ny < 0 || ny >= columns) continue;
                if (visited.get(to) || blocked[to]) continue;
                visited.set(to);
                queue[tail++] = to;
            }
        }
    }
    return -1;
}
