/* solver.py's search in C, ten times as fast, for making the book and for benchmark opponents.
   It is never shipped. native.py compiles it and gives it the table of survivors. */
#include <stdint.h>
#include <string.h>

typedef uint64_t Word;
typedef Word Room __attribute__((vector_size(32)));

enum { TABLE_BITS = 21 };
static Room survivors[256];
static Word known[1 << TABLE_BITS]; /* A position's fingerprint, with the answer as its last bit. */

static int count(Room room) {
    int bits = 0;
    for (int word = 0; word < 4; word++) bits += __builtin_popcountll(room[word]);
    return bits;
}

static Word fingerprint(Room mine, Room theirs) {
    Word mixed = 1;
    for (int word = 0; word < 4; word++) {
        mixed = (mixed ^ mine[word]) * 0x9E3779B97F4A7C15u;
        mixed ^= mixed >> 32;
        mixed = (mixed ^ theirs[word]) * 0xD6E8FEB86659FD93u;
        mixed ^= mixed >> 32;
    }
    return mixed & ~(Word)1;
}

static int search(Room mine, Room theirs) {
    Word key = fingerprint(mine, theirs), *entry = &known[key >> (64 - TABLE_BITS)];
    if ((*entry & ~(Word)1) == key) return *entry & 1;
    int order[256], moves = 0, won = 0;
    for (int word = 0; word < 4 && !won; word++)
        for (Word rest = mine[word]; rest && !won; rest &= rest - 1) {
            int move = 64 * word + __builtin_ctzll(rest);
            int replies = count(theirs & survivors[move]), kept = count(mine & survivors[move]);
            won = !replies;
            if (kept) order[moves++] = (7 * replies - 2 * kept + 512) << 8 | move;
        }
    while (moves && !won) {
        int best = 0;
        for (int other = 1; other < moves; other++)
            if (order[other] < order[best]) best = other;
        Room keep = survivors[order[best] & 255];
        order[best] = order[--moves];
        won = !search(theirs & keep, mine & keep);
    }
    *entry = key | won;
    return won;
}

/* Take the survivors of each placement, 32 bytes each. */
void start(const char *table) {
    memcpy(survivors, table, sizeof survivors);
}

int wins(const char *mine_bytes, const char *their_bytes) {
    Room mine, theirs;
    memcpy(&mine, mine_bytes, sizeof mine);
    memcpy(&theirs, their_bytes, sizeof theirs);
    return search(mine, theirs);
}
