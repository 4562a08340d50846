public class Main {
    static native int solve(long board);

    public static void main(String[] args) throws Exception {
        solve(1L);
    }
}
