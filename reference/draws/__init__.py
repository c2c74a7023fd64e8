"""Fresh inputs. Each draw takes a generator and returns the arguments of several calls."""
