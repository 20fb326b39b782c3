apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
  namespace: {{ .Release.Namespace }}
spec:
  replicas: {{ .Values.replicaCount }}
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      serviceAccountName: {{ .Values.rbac.serviceAccount.name }}
      containers:
        - name: cluster-autoscaler
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"
          command:
            - ./cluster-autoscaler
            - --cloud-provider=aws
            - --node-group-auto-discovery=asg:tag=k8s.io/cluster-autoscaler/{{ .Values.autoDiscovery.clusterName }}
            {{- range $flag, $value := .Values.extraArgs }}
            - --{{ $flag }}={{ $value }}
            {{- end }}
