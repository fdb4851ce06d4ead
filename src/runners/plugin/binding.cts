/** One of the native objects that Node's own modules call. Undefined where that is forbidden. */
function binding(name: string): object | undefined {
  // With --pending-deprecation, the call would print a warning or throw.
  const own = Object.getOwnPropertyDescriptor(process, 'noDeprecation');
  if (!own) process.noDeprecation = true;
  try {
    return (process as unknown as { binding(name: string): object }).binding(name);
  } catch {
    return undefined;
  } finally {
    if (!own) delete process.noDeprecation;
  }
}

export = binding;
