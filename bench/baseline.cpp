// What a researcher would write to solve one game for three or four players, on up to 64 cells. It has
// bitboards, a transposition table and moves ordered by mobility, but no splitting and no symmetry.
//
//   baseline GAME PLAYERS ROWS COLUMNS SIDE
//
// GAME is hex (Domineering), clobber, col or snort. SIDE is the bit mask of a coalition: it prints
// whether that wins under stuck-loses, for each starter. With SIDE 0 it prints who moves last under
// the podium rule, when player 1 starts. The seconds follow.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

using Cells = uint64_t;
// In Clobber each player's stones, in Col and Snort the cells that each may take, and in Domineering the free cells.
using Board = std::array<Cells, 4>;

enum Game { HEX, CLOBBER, COL, SNORT } game;
int players, side;
// For each direction, the step to the next cell, and the cells that have one.
int strides[3];
Cells starts[3], neighbours[64];

int popcount(Cells cells) { return __builtin_popcountll(cells); }
bool isMember(int player) { return side >> player & 1; }
Cells dominoes(const Board& board, int player) { return board[0] & board[0] >> strides[player] & starts[player]; }
Cells rivals(const Board& board, int player) { return (board[0] | board[1] | board[2] | board[3]) & ~board[player]; }

template <class Visit> inline void forEachMove(const Board& board, int player, Visit visit) {
  for (Cells left = game == HEX ? dominoes(board, player) : board[player]; left; left &= left - 1) {
    Cells cell = left & -left, near = neighbours[__builtin_ctzll(left)];
    if (game == HEX) {
      visit(Board{board[0] ^ cell ^ cell << strides[player]});
    } else if (game == CLOBBER) {
      for (Cells targets = near & rivals(board, player); targets; targets &= targets - 1) {
        Board next = board;
        Cells target = targets & -targets;
        for (Cells& stones : next) stones &= ~target;
        next[player] ^= cell | target;
        visit(next);
      }
    } else {
      Board next = board;
      for (int q = 0; q < players; q++) next[q] &= ~(cell | ((q == player) == (game == COL) ? near : 0));
      visit(next);
    }
  }
}

inline int countMoves(const Board& board, int player) {
  if (game == HEX) return popcount(dominoes(board, player));
  if (game != CLOBBER) return popcount(board[player]);
  Cells own = board[player], others = rivals(board, player);
  int count = 0;
  for (int axis = 0; axis < 2; axis++)
    count += popcount(own & others >> strides[axis] & starts[axis]) + popcount(others & own >> strides[axis] & starts[axis]);
  return count;
}

inline uint64_t hashOf(const Board& board, int player) {
  uint64_t hash = (player + 1) * 0xa0761d6478bd642fULL;
  for (Cells cells : board) {
    hash = (hash ^ cells) * 0x9e3779b97f4a7c15ULL;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93ULL;
    hash ^= hash >> 32;
  }
  return hash;
}

// An entry is a hash, with the result in its three lowest bits.
std::vector<uint64_t> table;

// Whether the coalition wins; or under the podium rule, who moves last.
int solve(const Board& board, int player) {
  uint64_t hash = hashOf(board, player), &entry = table[hash >> 40];
  if ((entry ^ hash) >> 3 == 0) return entry & 7;

  std::pair<int, Board> moves[128];
  int count = 0;
  forEachMove(board, player, [&](const Board& next) {
    int cost = 0;
    for (int q = 0; q < players; q++) {
      bool isFriend = side ? isMember(q) == isMember(player) : q == player;
      cost += countMoves(next, q) * (!isFriend ? 1 : side ? -1 : 1 - players);
    }
    moves[count++] = {cost, next};
  });
  std::sort(moves, moves + count, [](auto& a, auto& b) { return a.first < b.first; });

  auto rank = [&](int last) { return (last - player + players) % players; };
  int goal = side ? isMember(player) : player;
  int best = side ? !goal : (player + players - 1) % players;
  for (int k = 0; k < count && best != goal; k++) {
    int result = solve(moves[k].second, (player + 1) % players);
    if (side ? result == goal : rank(result) < rank(best)) best = result;
  }
  entry = (hash & ~7ULL) | best;
  return best;
}

Board startOf(int rows, int columns) {
  Board board{};
  strides[0] = columns, strides[1] = 1, strides[2] = columns - 1;
  for (int cell = 0; cell < rows * columns; cell++) {
    int row = cell / columns, column = cell % columns;
    bool hasNext[3] = {row + 1 < rows, column + 1 < columns, row + 1 < rows && column > 0};
    for (int axis = 0; axis < 3; axis++) starts[axis] |= Cells(hasNext[axis]) << cell;
    for (int axis = 0; axis < 2; axis++) {
      if (!hasNext[axis]) continue;
      neighbours[cell] |= 1ULL << (cell + strides[axis]);
      neighbours[cell + strides[axis]] |= 1ULL << cell;
    }
    for (int p = 0; p < players; p++)
      if (game == HEX ? p == 0 : game != CLOBBER || (row + column) % players == p) board[p] |= 1ULL << cell;
  }
  return board;
}

int main(int, char** args) {
  std::string name = args[1];
  game = name == "hex" ? HEX : name == "clobber" ? CLOBBER : name == "col" ? COL : SNORT;
  players = std::stoi(args[2]);
  side = std::stoi(args[5]);
  Board board = startOf(std::stoi(args[3]), std::stoi(args[4]));
  auto began = std::chrono::steady_clock::now();
  table.resize(1 << 24);
  if (side == 0) printf("%d", solve(board, 0) + 1);
  for (int starter = 0; side != 0 && starter < players; starter++) printf("%d", solve(board, starter));
  printf(" %.3f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
}
