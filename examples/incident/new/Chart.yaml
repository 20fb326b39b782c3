apiVersion: v2
name: cluster-autoscaler
description: A small stand-in for the public chart of this name and version. Not for installing.
version: 9.27.0
appVersion: 1.24.0
