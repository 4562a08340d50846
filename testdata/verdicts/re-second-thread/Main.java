public class Main {
    public static void main(String[] args) throws Exception {
        new Thread(null, () -> System.out.println(1 / args.length), "search", 1 << 26).start();
    }
}
