"""An exercise made of a teacher's reference function and inputs."""
