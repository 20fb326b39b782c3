apiVersion: v2
name: cluster-autoscaler
description: A small stand-in for the public chart of this name and version. Not for installing.
version: 9.9.2
appVersion: 1.20.0
