public class Main {
    record Pair<A, B>() {}

    static <T> Pair<T, T> two(T one) {
        return new Pair<>();
    }

    public static void main(String[] args) throws Exception {
        Object deep = two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(two(1))))))))))))))))))))))))))))))))))))))));
    }
}
