/** Says which JDK this is. A Java without a compiler cannot run it from source, and an old one can. */
class Where {
    public static void main(String[] args) {
        System.out.println(System.getProperty("java.version"));
        System.out.println(System.getProperty("java.home"));
    }
}
