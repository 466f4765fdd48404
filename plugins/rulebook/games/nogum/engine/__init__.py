"""The rules of NOGUM. The same files run in the build and in the browser."""
