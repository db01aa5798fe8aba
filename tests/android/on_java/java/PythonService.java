package org.kivy.android;

public class PythonService {
    public static PythonService mService;
}
