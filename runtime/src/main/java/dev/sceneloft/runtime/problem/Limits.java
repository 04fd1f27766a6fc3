package dev.sceneloft.runtime.problem;

/** The stated limits on input. Each is checked before the work that it bounds. */
public final class Limits {
  public static final int NODES = 2_000_000;
  public static final int TREE_DEPTH = 10_000;
  public static final int PREFAB_NESTING = 64;
  public static final long FILE_BYTES = 1L << 30;
  public static final long SCRIPT_BYTES = 16L << 20;

  public static final String TOO_MANY_NODES = "more than the limit of 2,000,000 nodes";
  public static final String TOO_DEEP = "the tree is deeper than the limit of 10,000 levels";

  private Limits() {}
}
