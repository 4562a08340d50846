public class Main {
    public static void main(String[] args) throws Exception {
        throw new Error("x".repeat(5_000_000));
    }
}
