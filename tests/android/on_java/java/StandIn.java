package tablet;

import java.lang.reflect.Array;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** What Android's classes are made of here: each call is reported to the test, which says what it returns. */
public class StandIn {
    public interface Answers {
        Object answer(int number, String overload, Object[] arguments);
    }

    private static final AtomicInteger count = new AtomicInteger();
    private static final ThreadLocal<int[]> filling = new ThreadLocal<>();
    private static final Map<Integer, StandIn> all = new ConcurrentHashMap<>();
    private static volatile Answers answers;

    public final int number = count.incrementAndGet();

    protected StandIn(Void blank) {
        all.put(number, this);
    }

    public static void answerWith(Answers test) {
        answers = test;
    }

    public static Object make(String kind) throws Exception {
        var blank = Class.forName(kind).getDeclaredConstructor(Void.class);
        blank.setAccessible(true);
        return blank.newInstance((Object) null);
    }

    public static Object numbered(int number) {
        return all.get(number);
    }

    public static void set(String kind, Object owner, String field, Object value) throws Exception {
        Class.forName(kind).getField(field).set(owner, value);
    }

    /** For the array that the call in hand was given. It is written last, as pyjnius puts its own copy back. */
    public static void fill(int[] values) {
        filling.set(values);
    }

    private static void write(int[] values, Object[] arguments) {
        for (Object argument : arguments)
            for (int i = 0; i < values.length; i++)
                if (argument instanceof byte[] bytes) bytes[i] = (byte) values[i];
                else if (argument instanceof int[]) Array.setInt(argument, i, values[i]);
    }

    public static Object call(StandIn self, String overload, Class<?> returns, Object[] arguments) {
        Object answer = answers.answer(self == null ? 0 : self.number, overload, arguments);
        if (filling.get() != null) write(filling.get(), arguments);
        filling.remove();
        if (answer instanceof RuntimeException refusal) throw refusal;
        if (returns == boolean.class && answer instanceof Number number) return number.intValue() != 0;
        if (returns == int.class && answer instanceof Number number) return number.intValue();
        if (returns == byte[].class && answer instanceof String hex) return HexFormat.of().parseHex(hex);
        return answer;
    }
}
