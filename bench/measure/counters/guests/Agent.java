package pipebench;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;

/** Puts probes into the classes of the JDK that do a solution's work: collections, streams, numbers and strings. */
public final class Agent implements ClassFileTransformer {
    private static final String LINKER = "java/lang/invoke/MethodHandleNatives";
    private static final String[] COUNTED = {
        "java/util/", "java/io/", "java/math/", "java/lang/String", "java/lang/AbstractStringBuilder"
    };
    /** The JVM uses these for its own ends. */
    private static final String[] NOT_COUNTED = {"java/util/concurrent/", "java/util/jar/", "java/util/zip/"};

    public static void premain(String options, Instrumentation jvm) throws UnmodifiableClassException {
        requireKnownBytecode();
        jvm.addTransformer(new Agent(), true);
        List<Class<?>> loaded = new ArrayList<>();
        for (Class<?> type : jvm.getAllLoadedClasses()) {
            if (jvm.isModifiableClass(type) && roleOf(type.getName().replace('.', '/')) != null) {
                loaded.add(type);
            }
        }
        jvm.retransformClasses(loaded.toArray(new Class<?>[0]));
    }

    /** The JVM drops the errors of a transformer, so an ASM that is too old would silently count too little. */
    private static void requireKnownBytecode() {
        try {
            Probes.addTo(Server.resource("java/util/RandomAccess.class"), Probes.Role.LIBRARY, 0);
        } catch (IllegalArgumentException refusal) {
            System.err.println("the ASM library is older than this JDK: name newer jars in PIPEBENCH_ASM");
            Runtime.getRuntime().halt(1);
        }
    }

    private static boolean startsWithAny(String name, String[] prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    private static Probes.Role roleOf(String name) {
        if (name.equals(LINKER)) {
            return Probes.Role.LINKER;
        }
        return startsWithAny(name, COUNTED) && !startsWithAny(name, NOT_COUNTED) ? Probes.Role.LIBRARY : null;
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] file) {
        Counter.pause();
        try {
            Probes.Role role = name == null ? null : roleOf(name);
            return role == null ? null : Probes.addTo(file, role, 0);
        } finally {
            Counter.resume();
        }
    }
}
