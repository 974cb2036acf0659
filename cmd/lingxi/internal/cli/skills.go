package cli

import (
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/skills"
)

func skillsCommand() *cobra.Command {
	return group("skills", "Hand the skills to an outside agent.", installSkillsCommand())
}

func installSkillsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "install DIR",
		Short: "Write the skills for an outside agent into a folder.",
		Args:  takes(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			installed, err := skills.Install(args[0])
			for _, skill := range installed {
				printf(cmd, "%s\n", skill.Path)
				if skill.Backup != "" {
					warnf(cmd, "the different file that was there is now %s", skill.Backup)
				}
			}
			return err
		},
	}
}
