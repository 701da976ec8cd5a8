const nextStep = (loop) => lookUp({}, "loop", loop); // the registry has no loop
