module @restart attributes {mhlo.num_partitions = 2 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["fsdp"=2]>
  func.func public @main(
    %arg0: tensor<i32> {sdy.sharding = #sdy.sharding<@mesh, []>},
    %arg1: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg2: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg3: tensor<2x16x32xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg4: tensor<2x16x2x2x4xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg5: tensor<2x16x48xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg6: tensor<2x16x24xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg7: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg8: tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg9: tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg10: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg11: tensor<16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>},
    %arg12: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg13: tensor<48x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{"fsdp"}, {}]>},
    %arg14: tensor<2x16x32xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg15: tensor<2x16x2x2x4xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg16: tensor<2x16x48xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg17: tensor<2x16x24xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg18: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg19: tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    %arg20: tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    %arg21: tensor<2x16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {}]>},
    %arg22: tensor<16xui16> {sdy.sharding = #sdy.sharding<@mesh, [{}]>}
  ) -> (
    tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    tensor<2x16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}]>},
    tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>},
    tensor<2x4x2x2x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"fsdp"}, {}, {}, {}]>}
  ) {
    %out0, %out1, %out2, %out3 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18, %arg19, %arg20, %arg21, %arg22)
        in_shardings=[<@mesh, []>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {}]>, <@mesh, [{}]>]
        out_shardings=[<@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>, <@mesh, [{}, {"fsdp"}, {}, {}, {}]>]
        manual_axes={"fsdp"} (%v0: tensor<i32>, %v1: tensor<24x16xui16>, %v2: tensor<24x16xui16>, %v3: tensor<2x8x32xui16>, %v4: tensor<2x8x2x2x4xui16>, %v5: tensor<2x8x48xui16>, %v6: tensor<2x8x24xui16>, %v7: tensor<2x16xui16>, %v8: tensor<2x8x2xf32>, %v9: tensor<2x2x2x2x2xf32>, %v10: tensor<2x16xui16>, %v11: tensor<16xui16>, %v12: tensor<24x16xui16>, %v13: tensor<24x16xui16>, %v14: tensor<2x8x32xui16>, %v15: tensor<2x8x2x2x4xui16>, %v16: tensor<2x8x48xui16>, %v17: tensor<2x8x24xui16>, %v18: tensor<2x16xui16>, %v19: tensor<2x8x2xf32>, %v20: tensor<2x2x2x2x2xf32>, %v21: tensor<2x16xui16>, %v22: tensor<16xui16>) {
      %v23, %v24 = stablehlo.custom_call @palmc_cpu_v1() {api_version = 4 : i32, has_side_effect = false, backend_config = {kernel = "{\"chain\":[{\"lengths\":[2,8,2],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"f32\"]}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":0,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,2,1]},\"sums\":false}]},{\"lengths\":[2,2,2,2,2],\"row_axes\":0,\"nodes\":[{\"constant\":[0,\"f32\"]}],\"stores\":[{\"node\":0,\"view\":{\"buffer\":1,\"dtype\":\"f32\",\"start\":0,\"strides\":[16,8,4,2,1]},\"sums\":false}]}]}"}, output_operand_aliases = [], operand_layouts = [], result_layouts = [dense<[2, 1, 0]> : tensor<3xindex>, dense<[4, 3, 2, 1, 0]> : tensor<5xindex>]} : () -> (tensor<2x8x2xf32>, tensor<2x2x2x2x2xf32>)
      sdy.return %v23, %v23, %v24, %v24 : tensor<2x8x2xf32>, tensor<2x8x2xf32>, tensor<2x2x2x2x2xf32>, tensor<2x2x2x2x2xf32>
    } : (tensor<i32>, tensor<48x16xui16>, tensor<48x16xui16>, tensor<2x16x32xui16>, tensor<2x16x2x2x4xui16>, tensor<2x16x48xui16>, tensor<2x16x24xui16>, tensor<2x16xui16>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x16xui16>, tensor<16xui16>, tensor<48x16xui16>, tensor<48x16xui16>, tensor<2x16x32xui16>, tensor<2x16x2x2x4xui16>, tensor<2x16x48xui16>, tensor<2x16x24xui16>, tensor<2x16xui16>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x16xui16>, tensor<16xui16>) -> (tensor<2x16x2xf32>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x4x2x2x2xf32>)
    return %out0, %out1, %out2, %out3 : tensor<2x16x2xf32>, tensor<2x16x2xf32>, tensor<2x4x2x2x2xf32>, tensor<2x4x2x2x2xf32>
  }
}
