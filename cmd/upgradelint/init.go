package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/upgradelint/upgradelint/internal/config"
	"github.com/upgradelint/upgradelint/internal/finding"
	"github.com/upgradelint/upgradelint/internal/limits"
	"github.com/upgradelint/upgradelint/internal/pipeline"
	"github.com/upgradelint/upgradelint/internal/report"
)

func initCommand() *cobra.Command {
	var schema bool
	command := &cobra.Command{
		Use:   "init",
		Short: "Write " + config.DefaultFile + " from what the working directory holds",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if schema {
				return report.EncodeJSON(command.OutOrStdout(), config.JSONSchema())
			}
			found, err := pipeline.Check(command.Context(), pipeline.Options{
				Paths: []string{"."}, Config: new(config.Config), Limits: limits.Default(), Locate: finding.Never, Today: time.Now().Format(time.DateOnly),
			})
			if err != nil {
				return err
			}
			file, err := os.OpenFile(config.DefaultFile, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
			if errors.Is(err, fs.ErrExist) {
				return fmt.Errorf("%s exists already", config.DefaultFile)
			} else if err != nil {
				return err
			}
			if err := errors.Join(config.Draft(file, found), file.Close()); err != nil {
				return err
			}
			_, err = fmt.Fprintf(command.OutOrStdout(), "Wrote %s. Read it through, then run `upgradelint check`.\n", config.DefaultFile)
			return err
		},
	}
	command.Flags().BoolVar(&schema, "schema", false, "print the file's JSON Schema instead")
	return command
}
