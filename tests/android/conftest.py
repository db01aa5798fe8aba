# A process has one JVM for good, so test_on_java.py gives these a process of their own.
collect_ignore = ["on_java"]
