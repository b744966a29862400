package io.github.parlormc.bridge.input;

import io.github.parlormc.bridge.geometry.Box;
import io.github.parlormc.bridge.geometry.Location;
import io.github.parlormc.bridge.geometry.Pos;

/** Walks the blocks that a line of sight passes through, nearest first. */
final class Ray {
  private final int[] cell = new int[3];
  private final int[] step = new int[3];
  // For each axis: how far along the ray its next block boundary is, and how far apart they are.
  private final double[] next = new double[3];
  private final double[] spacing = new double[3];
  private double distance;

  Ray(Location feet, double eyeHeight) {
    double yaw = Math.toRadians(feet.yaw());
    double pitch = Math.toRadians(feet.pitch());
    double[] from = {feet.x(), feet.y() + eyeHeight, feet.z()};
    double[] toward = {
      -Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)
    };
    for (int axis = 0; axis < 3; axis++) {
      cell[axis] = (int) Math.floor(from[axis]);
      step[axis] = toward[axis] > 0 ? 1 : -1;
      spacing[axis] = 1 / Math.max(Math.abs(toward[axis]), 1e-12);
      double within = from[axis] - cell[axis];
      next[axis] = spacing[axis] * (toward[axis] > 0 ? 1 - within : within);
    }
  }

  /** Whether the ray, from where it is, ever enters a box. It reads no blocks. */
  boolean meets(Box box) {
    int[] min = {box.min().x(), box.min().y(), box.min().z()};
    int[] max = {box.max().x(), box.max().y(), box.max().z()};
    double enters = 0;
    double leaves = Double.MAX_VALUE;
    for (int axis = 0; axis < 3; axis++) {
      int toNearFace = step[axis] > 0 ? min[axis] - cell[axis] : cell[axis] - max[axis];
      int toFarFace = toNearFace + max[axis] - min[axis];
      enters = Math.max(enters, next[axis] + (toNearFace - 1) * spacing[axis]);
      leaves = Math.min(leaves, next[axis] + toFarFace * spacing[axis]);
    }
    return enters <= leaves;
  }

  /** Moves on to the next block, and returns it. */
  Pos advance() {
    int axis = next[0] < next[1] ? 0 : 1;
    axis = next[2] < next[axis] ? 2 : axis;
    distance = next[axis];
    next[axis] += spacing[axis];
    cell[axis] += step[axis];
    return new Pos(cell[0], cell[1], cell[2]);
  }

  /** How far from the eyes the ray entered the block that it is in. */
  double distance() {
    return distance;
  }
}
