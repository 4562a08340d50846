package solver;

public class IddfsSolver extends BfsSolver {}
