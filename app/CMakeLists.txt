# Each folder may include only the folders before it. .ci/layers.py reads this order.
add_subdirectory(base)
add_subdirectory(policy)
add_subdirectory(engine)
add_subdirectory(http)
add_subdirectory(gateway)
add_subdirectory(lab)
add_subdirectory(storage)
add_subdirectory(deployment)
