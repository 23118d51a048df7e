package lightsout.internal.search.general;

import java.util.Arrays;

/** Disjoint sets of the numbers from 0. */
final class UnionFind {
  private final int[] parent;

  UnionFind(int size) {
    parent = new int[size];
    Arrays.setAll(parent, i -> i);
  }

  /** Takes a number out of its set. The rest of that set must be taken out too. */
  void isolate(int member) {
    parent[member] = member;
  }

  int find(int member) {
    while (parent[member] != member) {
      parent[member] = parent[parent[member]];
      member = parent[member];
    }
    return member;
  }

  void join(int a, int b) {
    parent[find(a)] = find(b);
  }
}
