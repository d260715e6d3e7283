/* Heat spreading over a plate, written the first way that comes to mind. docs/tutorial.md speeds it up. */
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline))
void step(int n, float (*restrict next)[n], float (*restrict now)[n], float spacing) {
    for (int x = 1; x < n - 1; x++)
        for (int y = 1; y < n - 1; y++) {
            float around = now[y - 1][x] + now[y + 1][x] + now[y][x - 1] + now[y][x + 1];
            next[y][x] = now[y][x] + 0.2 * (around - 4.0 * now[y][x]) / (spacing * spacing);
        }
}

int main(int argc, char **argv) {
    int n = 4000, steps = argc > 1 ? atoi(argv[1]) : 20;
    float (*now)[n] = malloc(n * sizeof *now), (*next)[n] = malloc(n * sizeof *next);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < n; x++) now[y][x] = next[y][x] = y == 0 ? 100 : 20;
    for (int done = 0; done < steps; done += 2) {
        step(n, next, now, 1.1f);
        step(n, now, next, 1.1f);
    }
    printf("%.3f degrees\n", now[2][n / 2]);
}
