package chainapi

import (
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

type object = map[string]any

// Paths describes the routes in OpenAPI 3.1.
func Paths() map[string]any {
	body := func(schema *jsonschema.Schema) object { return object{"application/json": object{"schema": schema}} }
	get := func(id, summary string, result reflect.Type, parameters []object) object {
		return object{"operationId": id, "summary": summary, "parameters": parameters, "responses": object{
			"200":     object{"description": "Done.", "content": body(wire.OutputSchema(result))},
			"default": object{"description": "Refused or failed.", "content": body(wire.OutputSchema(reflect.TypeFor[failure]()))},
		}}
	}
	accepted := wire.OutputSchema(reflect.TypeFor[chain.Task]())
	accepted.Properties["task_id"] = accepted.Properties["id"]
	delete(accepted.Properties, "id")
	accepted.PropertyOrder = nil
	accepted.Required = []string{"task_id", "status"}
	input := wire.InputSchema(chain.Create.Input)
	input.AdditionalProperties = nil
	id := object{"name": "id", "in": "path", "required": true, "schema": object{"type": "string"}}
	return object{
		tasksPath: object{
			"get": get("v1_list_tasks", chain.List.Title, chain.List.Result, queryOf(chain.List.Input)),
			"post": object{
				"operationId": "v1_create_task", "summary": chain.Create.Title,
				"requestBody": object{"required": true, "content": body(input)},
				"responses": object{
					"202":     object{"description": "Queued.", "content": body(accepted)},
					"default": object{"description": "Refused or failed.", "content": body(wire.OutputSchema(reflect.TypeFor[failure]()))},
				},
			},
		},
		tasksPath + "/stats": object{"get": get("v1_count_tasks", chain.GetStats.Title, chain.GetStats.Result, queryOf(chain.GetStats.Input))},
		tasksPath + "/{id}":  object{"get": get("v1_get_task", chain.Get.Title, chain.Get.Result, []object{id})},
	}
}

func queryOf(input reflect.Type) (parameters []object) {
	schema := wire.InputSchema(input)
	for _, name := range schema.PropertyOrder {
		parameters = append(parameters, object{"name": name, "in": "query", "schema": schema.Properties[name]})
	}
	return parameters
}
