/* Cyclic's hard player and its sparring partners in C, because fitting its weights takes a million
 * games. The names follow games/cyclic/computer/. cyclic_twin.py checks the merits against those.
 *
 * A rank is its position on the wheel, and a slot is 6 * seat + place. Seat 0 is the learner. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#define EACH(i, n) for (int i = 0; i < (n); i++)

enum { GAIN, SNATCH, READY, TUG, LOOK, LEAD, BLOCK, HELP, GIFT, SHOWS, MERITS };
enum { UNKNOWN = -1, PATIENCE = 72, STALE = 32, MOST_SWAPS = 138, INPUTS = 2 * MERITS + 9 };
enum { NO_VERDICT, FETCHED, MOVED, KEPT, DROPPED };
enum { BUILDER, ANY_ORDER_BUILDER, HARD };

typedef struct { int rank, origin, played_after, seen_by, taken[4]; } Card;
typedef struct { int verdict, place, turn; } Choice;
typedef struct {
    int turn, count, at[24], disturbed;
    Card cards[24];
    Choice choices[4][24];
} Trail;
typedef struct { int one, other; double merits[MERITS]; } Swap;

static uint64_t state;

static double roll(void) { /* SplitMix64. */
    uint64_t z = state += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return ((z ^ z >> 31) >> 11) * 0x1p-53;
}

static int wheel(int n) { return (n + 6) % 6; }

/* tracking.py, for all seats at once. */

static void play(Trail *t, int slot, int rank) {
    t->cards[t->count] = (Card){rank, slot, t->count / 4, 1 << slot / 6, {0}};
    t->at[slot] = t->count++;
    t->turn++;
}

static void swap(Trail *t, int seat, int one, int other) {
    int pair[2] = {one, other}, held = t->at[one], owners = 1 << one / 6 | 1 << other / 6;
    t->turn++;
    t->at[one] = t->at[other];
    t->at[other] = held;
    t->disturbed = (t->disturbed | owners) & ~(1 << seat);
    Choice *choices = t->choices[seat];
    EACH(p, 6) {
        int slot = 6 * seat + p, c = t->at[slot];
        if (slot != one && slot != other && t->cards[c].origin != slot &&
            (!choices[c].verdict || choices[c].place != p))
            choices[c] = (Choice){KEPT, p, t->turn};
    }
    EACH(i, 2) {
        int slot = pair[i], source = pair[1 - i], c = t->at[slot];
        Card *card = &t->cards[c];
        if (source / 6 == seat && slot / 6 == seat) choices[c] = (Choice){MOVED, slot % 6, t->turn};
        else if (source / 6 == seat) choices[c] = (Choice){DROPPED, source % 6, t->turn};
        else if (slot / 6 == seat && card->seen_by >> seat & 1)
            choices[c] = (Choice){FETCHED, slot % 6, t->turn};
        card->seen_by |= owners | 1 << seat;
        card->taken[seat] += card->taken[seat] < 4;
    }
}

static int known(const Trail *t, int seat, int slot) {
    const Card *card = &t->cards[t->at[slot]];
    return card->seen_by >> seat & 1 ? card->rank : UNKNOWN;
}

static void row_of(const Trail *t, int seat, int *row) {
    EACH(p, 6) row[p] = t->cards[t->at[6 * seat + p]].rank;
}

/* nearness.py, for full rows. */

static int swaps_needed(const int *row, int goal) {
    int unvisited = 0, swaps = 0;
    EACH(p, 6) if (row[p] != wheel(goal + p)) unvisited |= 1 << p, swaps++;
    EACH(start, 6) {
        int p = start, chain = 0;
        for (; unvisited >> p & 1; p = wheel(row[p] - goal)) unvisited ^= 1 << p, chain |= 1 << p;
        swaps -= chain >> p & 1;
    }
    return swaps;
}

static int cost_of(const int *row, int goals) {
    int cost = 6;
    EACH(r, 6) if (goals >> r & 1) {
        int needed = swaps_needed(row, r);
        if (needed < cost) cost = needed;
    }
    return cost;
}

static int goals_of(const int *row, int cost) {
    int goals = 0;
    EACH(r, 6) goals |= (swaps_needed(row, r) == cost) << r;
    return goals;
}

/* belief.py. */

static const double SHARES[3] = {0.6, 0.35, 0.05}, FAVOUR[6] = {1.15, 1, 1, 1, 1, 1};
static const double FITS_FIRST[6] = {0.995, 0.99, 0.98, 0.85, 0.36, 0.02};
static const double VERDICTS[5] = {1, 100, 8, 3, 0.015};

typedef struct { int card, place; double yes[3], no[3]; } Clue;
typedef struct {
    int unseen[24];
    double left[6], scale[6], says[24][4][6], odds[24][6], fits[24][6], plans[4][6];
    int weighed[24]; /* By slot: whether `fits` holds a rival's own evidence. */
} Belief;

static void normal(double *odds) {
    double total = 0;
    EACH(r, 6) total += odds[r];
    EACH(r, 6) odds[r] /= total;
}

static int clues_of(const Trail *t, int rival, Clue *clues) {
    int count = 0;
    EACH(c, 24) {
        const Card *card = &t->cards[c];
        Choice choice = t->choices[rival][c];
        int slot = choice.verdict ? 6 * rival + choice.place : card->origin;
        if (slot / 6 != rival || (choice.verdict && t->turn - choice.turn > STALE && t->at[slot] != c))
            continue;
        Clue *clue = &clues[count++];
        double fits[3] = {FITS_FIRST[card->played_after], 0.72, 1.0 / 6};
        clue->card = c, clue->place = slot % 6;
        EACH(h, 3) {
            clue->yes[h] = VERDICTS[choice.verdict] * (slot == card->origin ? 6 * fits[h] : 1);
            clue->no[h] = slot == card->origin ? 1.2 * (1 - fits[h]) : 1;
        }
    }
    return count;
}

static void weigh(const Trail *t, Belief *b, int rival) {
    Clue clues[24];
    int count = clues_of(t, rival, clues);
    double priors[24][6], terms[24][3][6], joint[3][6], plans[6] = {0};
    EACH(h, 3) EACH(r, 6) joint[h][r] = SHARES[h] * FAVOUR[r];
    EACH(i, count) {
        Clue *clue = &clues[i];
        double odds[6];
        memcpy(odds, b->unseen[clue->card] ? b->scale : b->odds[clue->card], sizeof odds);
        if (b->unseen[clue->card]) {
            EACH(s, 4) if (s != rival) EACH(r, 6) odds[r] *= b->says[clue->card][s][r];
            normal(odds);
        }
        EACH(r, 6) priors[i][r] = odds[wheel(r + clue->place)];
        EACH(h, 3) EACH(r, 6) joint[h][r] *= terms[i][h][r] =
            clue->no[h] + (clue->yes[h] - clue->no[h]) * priors[i][r];
    }
    EACH(h, 3) EACH(r, 6) plans[r] += joint[h][r];
    memcpy(b->plans[rival], plans, sizeof plans);
    normal(b->plans[rival]);
    EACH(i, count) if (b->unseen[clues[i].card]) {
        Clue *clue = &clues[i];
        double if_fit[6] = {0}, if_not[6] = {0}, base = 0, *says = b->says[clue->card][rival];
        EACH(h, 3) EACH(r, 6) {
            double rest = joint[h][r] / terms[i][h][r];
            if_fit[r] += rest * clue->yes[h], if_not[r] += rest * clue->no[h];
        }
        EACH(r, 6) base += if_not[r];
        EACH(r, 6) says[wheel(r + clue->place)] = base - if_not[r] + if_fit[r];
        normal(says);
        int slot = 6 * rival + clue->place;
        if (t->at[slot] != clue->card) continue;
        b->weighed[slot] = 1;
        EACH(r, 6) b->fits[slot][r] = if_fit[r] * priors[i][r] / plans[r];
    }
}

static void count_ranks(Belief *b) {
    EACH(lap, 3) {
        double totals[6] = {0};
        EACH(c, 24) if (b->unseen[c]) {
            double *odds = b->odds[c];
            EACH(r, 6) odds[r] = b->scale[r];
            EACH(s, 4) EACH(r, 6) odds[r] *= b->says[c][s][r];
            normal(odds);
            EACH(r, 6) totals[r] += odds[r];
        }
        EACH(r, 6) b->scale[r] = b->left[r] ? b->scale[r] * b->left[r] / totals[r] : 0;
    }
}

static void believe(const Trail *t, int me, Belief *b) {
    memset(b, 0, sizeof *b);
    EACH(c, 24) {
        int rank = t->cards[c].rank;
        if ((b->unseen[c] = !(t->cards[c].seen_by >> me & 1))) b->scale[rank] = ++b->left[rank];
        else b->odds[c][rank] = 1;
        EACH(s, 4) EACH(r, 6) b->says[c][s][r] = 1;
    }
    EACH(lap, 2) {
        EACH(s, 4) if (s != me) weigh(t, b, s);
        count_ranks(b);
    }
    EACH(slot, 24) if (!b->weighed[slot])
        EACH(r, 6) b->fits[slot][r] = b->odds[t->at[slot]][wheel(r + slot % 6)];
}

/* threats.py. */

typedef struct { double fitting[6], lacks[6], only[6][6], winning[6]; } Threat;

static void threat_of(const Trail *t, const Belief *b, int rival, Threat *threat) {
    const double *plans = b->plans[rival], (*fits)[6] = b->fits + 6 * rival;
    double ignorant[6] = {1, 1, 1, 1, 1, 1}, able[6] = {0}, complete = 0, all_able = 0;
    memset(threat, 0, sizeof *threat);
    EACH(slot, 24) if (slot / 6 != rival && known(t, rival, slot) != UNKNOWN)
        EACH(r, 6) ignorant[r] *= 1 - b->odds[t->at[slot]][r];
    EACH(r, 6) {
        double whole = plans[r];
        EACH(p, 6) {
            double only = plans[r] * (1 - fits[p][r]);
            threat->fitting[p] += plans[r] * fits[p][r];
            threat->lacks[wheel(r + p)] += only;
            EACH(q, 6) if (q != p) only *= fits[q][r];
            threat->only[p][wheel(r + p)] = only;
            whole *= fits[p][r];
        }
        complete += whole;
    }
    double standing = complete * (t->disturbed >> rival & 1 ? 1 : 0.05);
    double total = 1 - complete + standing;
    EACH(p, 6) EACH(r, 6) able[p] += (threat->only[p][r] /= total) * (1 - ignorant[r]);
    EACH(p, 6) all_able += able[p];
    EACH(p, 6) threat->winning[p] = standing / total + all_able - able[p];
}

/* hard.py. */

typedef struct {
    const Trail *trail;
    int me, row[6], cost, goals;
    Belief belief;
    Threat threats[4];
    double findable[6], leads[24];
} Outlook;

static int holds(const int *row, int rank) {
    EACH(p, 6) if (row[p] == rank) return 1;
    return 0;
}

static int progress(const Outlook *o, const int *row, double *ready) {
    int saved = o->cost - cost_of(row, o->goals);
    *ready = saved > 0 && saved != o->cost;
    if (*ready) EACH(r, 6) if (!holds(row, r)) *ready *= o->findable[r];
    return saved;
}

static double lead(const Outlook *o, int slot) {
    int seat = slot / 6, p = slot % 6;
    const double *plans = o->belief.plans[seat], (*fits)[6] = o->belief.fits + 6 * seat;
    double total = 0;
    EACH(rank, 6) if (!holds(o->row, rank)) {
        double pointer = -o->findable[rank] * o->threats[seat].fitting[p];
        EACH(r, 6) if (wheel(r + p) != rank) pointer += plans[r] * fits[p][r] * fits[wheel(rank - r)][r];
        if (pointer > 0) total += pointer;
    }
    return total;
}

static void effect(const Outlook *o, int slot, int source, double *merits) {
    const Trail *t = o->trail;
    int seat = slot / 6, p = slot % 6, news = known(t, seat, source) == UNKNOWN;
    const Threat *threat = &o->threats[seat];
    const double *given = o->belief.odds[t->at[source]];
    memset(merits, 0, MERITS * sizeof *merits);
    if (o->belief.unseen[t->at[slot]]) merits[LOOK] = 1, merits[LEAD] = o->leads[slot];
    EACH(r, 6) {
        merits[HELP] += o->belief.plans[seat][wheel(r - p)] * given[r];
        merits[GIFT] += threat->only[p][r] * given[r];
        merits[SHOWS] += news * threat->lacks[r] * given[r];
    }
    merits[BLOCK] = threat->winning[p] * (1 - merits[HELP]);
}

static Swap *with_rivals(const Outlook *o, int place, Swap *next) {
    int row[6], saved[6];
    double ready[6];
    memcpy(row, o->row, sizeof row);
    EACH(r, 6) row[place] = r, saved[r] = progress(o, row, &ready[r]);
    EACH(slot, 24) if (slot / 6 != o->me) {
        int card = o->trail->at[slot];
        const double *odds = o->belief.odds[card];
        double *merits = next->merits;
        next->one = 6 * o->me + place, next->other = slot;
        effect(o, slot, next++->one, merits);
        EACH(r, 6) {
            merits[GAIN] += odds[r] * saved[r];
            if (saved[r] <= 0) continue;
            int plan = wheel(r - slot % 6);
            double needed = o->belief.plans[slot / 6][plan] * o->belief.fits[slot][plan];
            merits[SNATCH] += needed;
            merits[READY] += (odds[r] - needed) * ready[r];
            merits[TUG] += odds[r] * o->trail->cards[card].taken[o->me];
        }
    }
    return next;
}

static Swap *between_rivals(const Outlook *o, Swap *next) {
    int targets[6], count = 0;
    EACH(s, 4) if (s != o->me) {
        const double *fitting = o->threats[s].fitting;
        int chosen = -1;
        EACH(lap, 2) {
            int best = chosen == 0;
            EACH(p, 6) if (p != chosen && rint(1e9 * fitting[p]) > rint(1e9 * fitting[best])) best = p;
            targets[count++] = 6 * s + (chosen = best);
        }
    }
    EACH(j, 6) EACH(i, j) {
        double a[MERITS], b[MERITS];
        next->one = targets[i], next->other = targets[j];
        effect(o, targets[i], targets[j], a);
        effect(o, targets[j], targets[i], b);
        EACH(m, MERITS) next->merits[m] = i / 2 == j / 2 ? fmax(a[m], b[m]) : a[m] + b[m];
        next++;
    }
    return next;
}

/* Lists the swaps that are worth a thought, and returns how many there are. */
static int outlook(const Trail *t, int me, Swap *swaps) {
    Outlook o = {.trail = t, .me = me};
    Swap *next = swaps;
    int wrong[6] = {0};
    row_of(t, me, o.row);
    o.goals = goals_of(o.row, o.cost = cost_of(o.row, 63));
    believe(t, me, &o.belief);
    EACH(s, 4) if (s != me) threat_of(t, &o.belief, s, &o.threats[s]);
    EACH(slot, 24) if (slot / 6 != me)
        EACH(r, 6) o.findable[r] = fmax(o.findable[r], o.belief.odds[t->at[slot]][r]);
    EACH(slot, 24) if (slot / 6 != me) o.leads[slot] = lead(&o, slot);
    EACH(r, 6) if (o.goals >> r & 1) EACH(p, 6) wrong[p] |= o.row[p] != wheel(r + p);
    EACH(q, 6) EACH(p, q) if (wrong[p] && wrong[q]) {
        int row[6];
        memcpy(row, o.row, sizeof row);
        row[p] = o.row[q], row[q] = o.row[p];
        *next = (Swap){6 * me + p, 6 * me + q, {0}};
        next += (next->merits[GAIN] = progress(&o, row, &next->merits[READY])) > 0;
    }
    EACH(p, 6) if (wrong[p]) next = with_rivals(&o, p, next);
    return between_rivals(&o, next) - swaps;
}

/* Swaps at random, favouring high scores, and adds how the choice differed from its average. */
static void explore(Trail *t, int me, int cost, const double *weights, double *leaning) {
    Swap swaps[MOST_SWAPS];
    double odds[MOST_SWAPS], top = -INFINITY, total = 0;
    int count = outlook(t, me, swaps), offset = cost == 1 ? 0 : MERITS, chosen = 0;
    EACH(i, count) {
        odds[i] = 0;
        EACH(m, MERITS) odds[i] += weights[offset + m] * swaps[i].merits[m];
        if (cost == 1 && swaps[i].merits[GAIN] > 0.9999) odds[i] += 1000; /* A certain win. */
        top = fmax(top, odds[i]);
    }
    EACH(i, count) total += odds[i] = exp(odds[i] - top);
    for (double mark = roll() * total; chosen < count - 1 && (mark -= odds[chosen]) >= 0;) chosen++;
    if (leaning) EACH(i, count) EACH(m, MERITS)
        leaning[offset + m] += ((i == chosen) - odds[i] / total) * swaps[i].merits[m];
    swap(t, me, swaps[chosen].one, swaps[chosen].other);
}

/* The builder of cyclic_baselines.py. */
static void build(Trail *t, int me, const int *row, int cost) {
    int goals = goals_of(row, cost), one = 0, other = 0;
    double best = -1;
    EACH(goal, 6) if (goals >> goal & 1) EACH(p, 6) if (row[p] != wheel(goal + p))
        EACH(source, 24) if (source != 6 * me + p) {
            int rank = known(t, me, source), own = source / 6 == me, after[6];
            double score = roll() + (rank == UNKNOWN);
            if (rank == wheel(goal + p)) {
                memcpy(after, row, sizeof after);
                after[p] = rank;
                if (own) after[source % 6] = row[p];
                if (swaps_needed(after, goal) < cost) score += 2 + own;
            }
            if (score > best) best = score, one = 6 * me + p, other = source;
        }
    swap(t, me, one, other);
}

static void shuffle(int *items, int count) {
    EACH(i, count) {
        int j = roll() * (i + 1), held = items[i];
        items[i] = items[j], items[j] = held;
    }
}

/* Plans where a hand goes, and in what order. Returns how many ranks it has. */
static int lay_out(const int *hand, int fitting_first, int *row, int *order) {
    int goal = roll() * 6, places[6] = {0, 1, 2, 3, 4, 5}, spares[6], spare = 0, ranks = 0;
    EACH(p, 6) row[p] = UNKNOWN;
    EACH(i, 6) {
        int p = wheel(hand[i] - goal);
        if (row[p] == UNKNOWN) row[p] = hand[i], ranks++;
        else spares[spare++] = hand[i];
    }
    shuffle(places, 6);
    int fitted = 0, last = ranks;
    EACH(i, 6) {
        int p = places[i];
        if (row[p] == UNKNOWN) row[p] = spares[--spare], order[last++] = p;
        else order[fitted++] = p;
    }
    if (!fitting_first) shuffle(order, 6);
    return ranks;
}

/* One game. `inputs` gets the learner's leanings, then the luck of the deal, then whether it won. */
static void trial(const double *weights, int rival, int first, double *inputs) {
    Trail t = {0};
    int deck[24], rows[4][6], orders[4][6];
    double *luck = inputs + 2 * MERITS;
    EACH(c, 24) deck[c] = c % 6;
    shuffle(deck, 24);
    EACH(s, 4) {
        int ranks = lay_out(deck + 6 * s, s && rival == BUILDER, rows[s], orders[s]);
        if (!s) luck[ranks - 2] = 1;
        else if (ranks == 6) luck[5] = 1;
        else luck[6] += ranks == 5;
    }
    luck[7] = (4 - first) % 4;
    while (t.turn < PATIENCE) { /* The weights play no part after that. */
        int seat = (first + t.turn) % 4, row[6], cost;
        if (t.turn < 24) {
            int p = orders[seat][t.turn / 4];
            play(&t, 6 * seat + p, rows[seat][p]);
            if (t.turn <= 20) continue;
        } else {
            row_of(&t, seat, row);
            if ((cost = cost_of(row, 63))) {
                if (seat && rival != HARD) build(&t, seat, row, cost);
                else explore(&t, seat, cost, weights, seat ? 0 : inputs);
            }
        }
        row_of(&t, seat, row);
        if (!cost_of(row, 63)) {
            luck[8] = !seat;
            return;
        }
    }
}

/* Plays games, and adds up the product of each pair of their inputs, for a regression. */
void trials(const double *weights, int rival, uint64_t seed, int games, double *products) {
    state = seed;
    EACH(game, games) {
        double inputs[INPUTS] = {0};
        trial(weights, rival, game % 4, inputs);
        EACH(i, INPUTS) EACH(j, INPUTS) products[INPUTS * i + j] += inputs[i] * inputs[j];
    }
}

/* The swaps open to a seat after 24 plays (seat, slot, rank) and some swaps (seat, slot, slot). */
int replay(const int *moves, int count, int seat, Swap *swaps) {
    Trail t = {0};
    EACH(i, count) {
        const int *move = moves + 3 * i;
        if (i < 24) play(&t, move[1], move[2]);
        else swap(&t, move[0], move[1], move[2]);
    }
    return outlook(&t, seat, swaps);
}
