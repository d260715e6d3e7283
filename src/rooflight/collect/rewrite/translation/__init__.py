"""The program's code becomes code with counters. Nothing here touches a process."""
